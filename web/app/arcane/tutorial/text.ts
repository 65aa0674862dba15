export const tutorialText = {
  title: (lesson: string, number: number, of: number) => `${number} of ${of}: ${lesson}`,
  name: "Arcane tutorial",
  notThat: "Not that one.",
  again: "Again",
  skip: "Skip",
  next: "Next lesson",
  play: "Play a game",
};
