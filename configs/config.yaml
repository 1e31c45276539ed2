# The defaults of `ssl-bench run`.
overrides:
  - dataset=digits
  - method=ridge,svm,gfhf,capped_l2p,auto
  - protocol=holdout
  - corruption=none
  - tuning=fixed
  - probe=none
  - seed=0
  - share_work=true
# In `method=`, a suite's name stands for its methods.
method_suites:
  leaderboard: [auto, capped_balanced, capped_l2p, ssgsr, ssgsr_1, gsr, gfhf, cm, random_walk,
                poisson, poisson_mbo, potts, l1_semi, fme, aee, laprls, asl, anchor_graph, sgc,
                tsvm, em_gaussian, tri_training, label_spreading, self_training, svm, svm_rbf,
                forest, ridge, knn, adaboost]
