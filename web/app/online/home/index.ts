// The home screen's part of online play. It is fetched only where there is a server.
import "../online.css";

export { takeInvitation } from "./InvitationForm";
export { NewOnlineDialog } from "./NewOnlineDialog";
export { OnlineGames } from "./OnlineGames";
