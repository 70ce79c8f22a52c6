export const examples: [name: string, text: string][] = [
  ["Several solutions", "TWO + TWO = FOUR"],
  ["A product", "ABCDE x 4 = EDCBA"],
  ["With a condition", "SEND + MOST = MONEY; MONEY is odd"],
  ["A teaser", "ONE is triangular; THREE is triangular; SIX is triangular; TEN is triangular"],
  [
    "A grid",
    ["AB * CD = ECF", " +    -     +", "AE + GH =  FC", " =    =     =", "DI * GI = EEE"].join(
      "\n",
    ),
  ],
  [
    "A long division",
    [
      "       EH",
      "   ------",
      "NEI)INRDA",
      "    IFEP",
      "    ----",
      "     TADA",
      "     TPII",
      "     ----",
      "      AAN",
    ].join("\n"),
  ],
];
