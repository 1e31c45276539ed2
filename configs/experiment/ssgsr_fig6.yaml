title: "GSR paper, Fig. 6: Reuters with 5 to 30% labels"
figure: {kind: labels, metrics: [accuracy_one_vs_rest, macro_precision, macro_recall]}
overrides:
  - dataset=reuters
  - protocol=transductive
parts: # all but our variant start from one 10-nearest-neighbor graph
  - [method=gfhf, method.n_neighbors=10]
  - [method=cm, method.n_neighbors=10, method.alpha=0.99]
  - [method=potts, method.n_neighbors=10]
  - [method=ssgsr]
  - [method=ssgsr_paper, method.n_neighbors=10, "protocol.labeled=[0.05,0.3]"]
