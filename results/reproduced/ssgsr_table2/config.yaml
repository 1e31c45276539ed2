format: 2
name: ssgsr_table2
title: 'GSR paper, Table 2: the datasets'
figure: null
published: ssgsr_datasets
jobs: []
