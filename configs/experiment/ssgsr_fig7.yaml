title: "GSR paper, Fig. 7: WebKB4 with 5 to 30% labels"
figure: {kind: labels, metrics: [accuracy_one_vs_rest, macro_precision, macro_recall]}
overrides:
  - dataset=webkb4
  - method=gfhf,cm,potts,ssgsr
  - protocol=transductive
