title: "GSR paper, Fig. 4: PENDIGITS with 5 to 30% labels"
figure: {kind: labels, metrics: [accuracy_one_vs_rest, macro_precision, macro_recall]}
overrides:
  - dataset=pendigits
  - method=gfhf,cm,potts,ssgsr
  - protocol=transductive
