title: "Capped paper, Table IV: YaleB, on equalized images"
published: capped
overrides:
  - dataset=yaleb
  - preprocess=equalise # the paper states pixel values, as in capped_table4
parts: # in the paper's order; it gives AdaBoost no grid, and calls GFHF and L1-SEMI parameter-free
  - [method=adaboost_paper]
  - [method=svm, tuning=oracle]
  - ["method=gfhf,l1_semi"]
  - ["method=fme,asl,capped_l2p_paper", tuning=oracle]
