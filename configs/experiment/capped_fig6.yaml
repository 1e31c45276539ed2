title: "Capped paper, Fig. 6: accuracy over lam and eps, with p = 1, at 20% labels"
figure: {kind: heatmap, x: method.lam, y: method.eps}
overrides:
  - dataset=jaffe,usps,msra50,yaleb,cmu_pie,palm
  - method=capped_l2p_paper
  - preprocess=pixels
  - method.p=1.0
  - method.lam=1e-5,1e-4,1e-3,1e-2,1e-1
  - method.eps=0.6,0.8,1.0,1.2,1.4
  - protocol.labeled=[0.2]
