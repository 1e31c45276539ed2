title: "When unlabeled data helps: test accuracy with five labels a class"
overrides:
  - dataset=digits,segment
  - method=auto,capped_l2p,asl,tsvm,em_gaussian,self_training,gfhf,poisson_mbo,ridge,svm,svm_rbf,forest,knn
  - method.transductive=false # graph methods predict a test row from its nearest training rows
  - protocol.per_class=[5]
  - protocol.repeats=10
parts:
  - ["protocol.unlabeled=[30,100,300,1000]"]
  - [corruption=imbalance, "corruption.ratio=1,10,100"]
  - [corruption=open_set, "corruption.share=0.0,0.3,0.6"]
