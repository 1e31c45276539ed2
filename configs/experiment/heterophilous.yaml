title: "Node classification on heterophilous graphs"
published: heterophilous
metric: roc_auc
overrides:
  - dataset=heterophilous
  - method=boosting,gfhf,sgc_paper,gcn,auto
  - protocol=official
