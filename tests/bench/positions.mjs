/** Middlegames that neither the engine's own bench nor its tuning uses. */
export const MIDDLEGAMES = [
  "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9",
  "r2qk2r/pp1nbppp/2p1pn2/7P/3P4/3Q1NN1/PPPB1PP1/2KR3R b kq - 4 13",
  "r1b2rk1/pp1nqppp/2p1pn2/3p4/2PP4/2NBPN2/PPQ2PPP/R4RK1 w - - 4 11",
  "2rq1rk1/pp1bppb1/3p1np1/4n2p/3NP2P/1BN1BP2/PPPQ2P1/2KR3R w - - 1 13",
  "r4rk1/1bq1bppp/pp1ppn2/2n5/2PNP3/2N1BP2/PP1QB1PP/2RR2K1 w - - 6 15",
  "3r1rk1/pp2qpp1/2p2n1p/4p3/4P3/1BQ4P/PPP2PP1/3R1RK1 w - - 2 19",
];
