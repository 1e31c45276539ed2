title: "GSR paper, Fig. 3: Caltech7 with 5 to 30% labels"
figure: {kind: labels, metrics: [accuracy_one_vs_rest, macro_precision, macro_recall]}
overrides:
  - dataset=caltech7
  - method=gfhf,cm,potts,ssgsr
  - protocol=transductive
