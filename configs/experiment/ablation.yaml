title: "capped_balanced with one part changed at a time, with 10% labels"
overrides:
  - dataset=jaffe,usps,msra50,yaleb,cmu_pie,palm,caltech7,pendigits,optdigits,reuters,webkb4
  - method=capped_balanced
  - protocol.labeled=[0.1]
  - protocol.repeats=5
parts:
  - []
  - [method.balance=labeled]
  - [method.balance=none]
  - [method.self_paced=false]
  - [method.share=1.0]
  - [method.whiten=null]
  - [method.whiten=0.1]
  - [method.n_landmarks=1000]
  - [method.n_neighbors=7]
