title: "Capped paper, Table VI: PALM"
published: capped
overrides:
  - dataset=palm
  - method=adaboost,svm,gfhf,l1_semi,fme,asl,capped_l2p
  - method.keep_classes=false # Algorithm 1 as printed
  - tuning=oracle
