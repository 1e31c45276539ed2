title: "Capped paper, Fig. 4: time on copies of the data, at 20% labels"
figure: {kind: sweep, x: corruption.times, xlabel: Copies of the training rows, y: seconds}
overrides:
  - dataset=jaffe,usps,msra50,yaleb,cmu_pie,palm
  - method=gfhf,l1_semi,fme,asl,capped_l2p_paper
  - preprocess=pixels
  - corruption=copies
  - corruption.times=2,4,8,16
  - protocol.labeled=[0.2]
  - protocol.repeats=1
  - share_work=false # each method's time includes its graph
