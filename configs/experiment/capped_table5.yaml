title: "Capped paper, Table V: CMU-PIE"
published: capped
overrides:
  - dataset=cmu_pie
  - method=adaboost,svm,gfhf,l1_semi,fme,asl,capped_l2p
  - method.keep_classes=false # Algorithm 1 as printed
  - tuning=oracle
