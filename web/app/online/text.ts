import type { Color, Command, GameState, Offer, Variant } from "../../protocol/index.ts";
import { text } from "../text";
import type { Refusal } from "./client/replica";

const variants: Record<Variant, string> = {
  standard: text.newGame.standard,
  chess960: text.game.chess960,
  arcane: text.game.arcane,
};

const offers: Record<Offer, string> = { draw: "a draw", takeback: "a takeback", rematch: "a rematch" };

function refusal({ type }: Command, { code, message }: Refusal): string {
  if (code === "seats-taken") return "Someone else has taken the seat. You are watching.";
  const lost = type === "play" ? "Your move was not played." : "That did not go through.";
  if (code === "stale") return `${lost} The game changed before it arrived.`;
  return `${lost} ${code === "game-over" ? "The game was over before it arrived." : message}`;
}

export const onlineText = {
  title: text.home.playOnline,
  variants,
  /** Such as "5+3 · Chess960". */
  gameName: ({ start, control }: GameState) =>
    `${control ? text.game.timeControl(control) : "No clock"} · ${variants[start.variant]}`,
  form: { variant: "Game", create: "Create invitation" },
  home: {
    title: "Online games",
    paste: "Paste an invitation",
    open: "Open",
    notALink: "That is not an invitation. Paste the whole link, which has “#/online/” in it.",
    foreignSeat: (origin: string) => `That link holds a seat at ${origin}. Open it there.`,
    theirMove: "Opponent’s move",
    sending: "Sending your move…",
    cancelling: "Cancelling…",
    joining: "Joining…",
    unknown: "Online game",
    gone: "The server no longer has this game",
    remove: "Remove from this device",
    removeTitle: "Remove this game?",
    removeBody: "This device gives up its seat, and cannot get it back.",
    removeConfirm: "Remove",
    rematchOffered: "Rematch offered",
  },
  lobby: {
    hostTitle: "Invite a friend",
    guestTitle: "You are invited to play",
    waiting: "Waiting for your friend",
    waitingNote: "The game starts when they press Join. You can leave this page meanwhile.",
    youPlay: (side: Color) => `You play ${text.colors[side]}`,
    join: "Join",
    joinNote: "No account is needed. This browser keeps your seat.",
    cancel: "Cancel invitation",
    cancelled: "This invitation was cancelled, or has expired.",
    creating: "Creating the game…",
    opening: "Opening the game…",
  },
  share: {
    open: "Share this game",
    invitation: "Invitation link",
    watching: "Link for onlookers",
    seat: "Private link to your seat",
    copy: "Copy link",
    send: "Share",
    invite: "Play chess with me",
    watch: "Watch this game of chess",
    qr: (link: string) => `QR code: ${link}`,
    local: "A localhost link works only on this device.",
    localNote: (host: string) =>
      `Others cannot reach ${host}. Open Jackdaw at an address that they can, or try the link here in a private window.`,
    move: "Play from another browser",
    moveNote:
      "Open this link there, or paste it into the installed app’s home screen. Send it to nobody else: whoever has it can play as you.",
  },
  link: {
    offline: "You are offline",
    reconnecting: "Reconnecting…",
    kept: "Your move is kept",
    resigning: "Resigning…",
    aborting: "Aborting…",
    busy: "The server cannot save now",
    retrying: "Trying again…",
    unreachable: "The server cannot be reached. Jackdaw keeps trying.",
    appTooOld: "This version of Jackdaw is too old to play online.",
    appTooOldNote: "Your games and seats are kept.",
    serverTooOld: "The game server is older than this app.",
    serverTooOldNote: "It needs updating by whoever runs it.",
  },
  play: {
    opponent: "Opponent",
    watching: "Watching",
    here: "Online",
    away: "Away",
    claimIn: (seconds: number) => `Claim in ${seconds} s`,
    abort: "Abort",
    abortTitle: "Abort this game?",
    abortBody: "Nobody wins, and the game is not kept.",
    aborted: "Game aborted",
    abortedBy: (side: Color | null) => (side ? `${text.colors[side]} called it off` : "Nobody moved in time"),
    drawTitle: "Offer a draw?",
    drawConfirm: "Offer draw",
    withdraw: { draw: "Cancel draw", takeback: "Cancel request", rematch: "Cancel rematch" },
    asks: { draw: "Draw offered", takeback: "Allow a takeback?", rematch: "Your opponent offers a rematch" },
    accept: "Accept",
    decline: "Decline",
    left: "Opponent left",
    claimWin: "Claim win",
    claimDraw: "Call a draw",
    acceptRematch: "Accept rematch",
    declineRematch: "Decline rematch",
    toRematch: "Go to rematch",
  },
  news: {
    joined: "Your friend has joined.",
    begun: "The game has begun.",
    offered: (offer: Offer) => `Your opponent asks for ${offers[offer]}.`,
    sent: (offer: Offer) => `You have asked for ${offers[offer]}.`,
    declined: (offer: Offer) => `Your opponent declines ${offers[offer]}.`,
    tookBack: "The move was taken back.",
    draftTimedOut: "Time ran out, so the draft was made for you.",
    away: "Your opponent is away.",
    claimable: "Your opponent has left. You can claim the game.",
  },
  refusal,
  errors: {
    noServer: "This site has no online play.",
    noServerNote: "Everything else works without it.",
    noGame: "There is no such game here.",
    noGameNote: "The link may be cut short, may have expired, or may belong to another site.",
    notCreated: "The game could not be created.",
    notOpened: "The game could not be opened.",
    noSeat: "That link holds no seat in this game.",
    otherSeat: "This browser already holds the other seat in this game.",
    seatNotKept: "This browser will not keep your seat past a reload. Save its private link, under Share.",
    notArchived: "The finished game could not be added to the library. Open it again to retry.",
  },
};
