title: "The capped paper's datasets at 10% labels, with strong baselines"
published: capped
overrides: # unit-length rows, boosted deep trees, and a tuned graph for GFHF and L1-SEMI
  - dataset=jaffe,usps,msra50,yaleb,cmu_pie,palm
  - method=adaboost,svm,gfhf,l1_semi,fme,asl,capped_l2p_paper
  - preprocess=unit
  - method.beta=0.01 # FME with a weaker graph term, as in its default fit
  - tuning=oracle
  - protocol.labeled=[0.1]
