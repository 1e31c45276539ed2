title: Capped l2,p at 10% labels, tuned without the hidden labels
overrides:
  - dataset=jaffe,usps,msra50,yaleb,cmu_pie,palm
  - method=capped_l2p_paper
  - preprocess=pixels
  - tuning=fixed,cv
  - protocol.labeled=[0.1]
