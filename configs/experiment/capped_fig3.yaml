title: "Capped paper, Fig. 3: block occlusion, at 20% labels"
figure: {kind: sweep, x: corruption.share, xlabel: Share of training images occluded}
overrides:
  - dataset=jaffe,msra50,yaleb,cmu_pie
  - method=gfhf,l1_semi,fme,asl,capped_l2p_paper
  - preprocess=pixels
  - corruption=occlusion
  - corruption.share=0.0,0.1,0.2,0.3,0.4
  - protocol.labeled=[0.2]
