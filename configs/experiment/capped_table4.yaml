title: "Capped paper, Table IV: YaleB"
published: capped
overrides:
  - dataset=yaleb
  - method=adaboost,svm,gfhf,l1_semi,fme,asl,capped_l2p
  - method.keep_classes=false # Algorithm 1 as printed
  - tuning=oracle
