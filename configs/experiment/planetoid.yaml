title: "Node classification on the Planetoid split"
published: planetoid
overrides:
  - dataset=planetoid
  - method=ridge,gfhf,cm,poisson,sgc_paper,gcn,appnp,auto
  - protocol=official
  - protocol.repeats=20 # seeds, on the one official split
