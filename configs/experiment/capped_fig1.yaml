title: "Capped paper, Fig. 1: three losses"
figure: {kind: losses, p: 1, eps: 1}
parts: [] # the figure needs no trial
