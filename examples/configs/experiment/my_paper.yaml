title: Seeded k-means when some labels are wrong
figure: {kind: sweep, x: corruption.share, xlabel: Fraction of wrong labels}
overrides:
  - method=seeded_kmeans,gfhf,ridge
  - corruption=label_noise
  - corruption.share=0.0,0.2,0.4
  - protocol.per_class=[5]
  - protocol.repeats=5
parts: # each dataset under its own protocol
  - [dataset=digits, protocol=holdout]
  - [dataset=outliers, protocol=transductive]
