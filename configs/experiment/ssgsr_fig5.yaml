title: "GSR paper, Fig. 5: OPTDIGITS with 5 to 30% labels"
figure: {kind: labels, metrics: [accuracy_one_vs_rest, macro_precision, macro_recall]}
overrides:
  - dataset=optdigits
  - method=gfhf,cm,potts,ssgsr
  - protocol=transductive
