title: "Capped paper, Table II: USPS"
published: capped
overrides:
  - dataset=usps
  - method=adaboost,svm,gfhf,l1_semi,fme,asl,capped_l2p
  - method.keep_classes=false # Algorithm 1 as printed
  - tuning=oracle
