/** The strongest of the playing levels, which count from 1. */
export const TOP_LEVEL = 12;
