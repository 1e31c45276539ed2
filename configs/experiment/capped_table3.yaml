title: "Capped paper, Table III: MSRA50"
published: capped
overrides:
  - dataset=msra50
  - method=adaboost,svm,gfhf,l1_semi,fme,asl,capped_l2p
  - method.keep_classes=false # Algorithm 1 as printed
  - tuning=oracle
