title: "GSR paper, Table 2: the datasets"
published: ssgsr_datasets
parts: [] # it needs no trial
