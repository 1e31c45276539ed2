format: 2
name: capped_fig1
title: 'Capped paper, Fig. 1: three losses'
figure: {kind: losses, p: 1, eps: 1}
published: null
jobs: []
