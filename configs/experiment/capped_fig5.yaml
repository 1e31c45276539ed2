title: "Capped paper, Fig. 5: p, with lam = 0.1 and eps = 0.8, at 20% labels"
figure: {kind: sweep, x: method.p, xlabel: p}
overrides:
  - dataset=jaffe,usps,msra50,yaleb,cmu_pie,palm
  - method=capped_l2p_paper
  - preprocess=pixels
  - method.lam=0.1 # as in the caption; the paper's text swaps lam and eps
  - method.eps=0.8
  - method.p=0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0
  - protocol.labeled=[0.2]
