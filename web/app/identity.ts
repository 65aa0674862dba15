/** Apart from the catalogue, since the build reads it for the manifest. */
export const app = { name: "Jackdaw", tagline: "Chess against the computer or a friend. Works offline." };
