"""The public names that a config's ``_target_`` can use for ssl-bench's own components.

Config files and saved runs hold only these names and those of ``ssl_bench`` itself, so code can
move without breaking either. A name that has been released is never changed.
"""

TARGETS = {
    # dataset
    "catalog": "ssl_bench.data.loaders:load_dataset",
    "file": "ssl_bench.data.readers.load:load_file",
    "outliers": "ssl_bench.data.loaders:make_outliers",
    # preprocess
    "no_preprocessing": "ssl_bench.preprocessing.steps:make_identity",
    "unit": "ssl_bench.preprocessing.steps:make_normalizer",
    "standardise": "ssl_bench.preprocessing.steps:make_standardizer",
    "standardise_unit": "ssl_bench.preprocessing.steps:make_standardizer_and_normalizer",
    "equalise": "ssl_bench.preprocessing.steps:make_histogram_equalizer",
    "pixels": "ssl_bench.preprocessing.steps:GlobalMaxAbsScaler",
    "pca": "ssl_bench.preprocessing.steps:make_pca",
    "svd": "ssl_bench.preprocessing.steps:make_svd",
    "tfidf": "ssl_bench.preprocessing.steps:make_tfidf",
    "tfidf_svd": "ssl_bench.preprocessing.steps:make_tfidf_svd",
    "embed": "ssl_bench.preprocessing.embeddings:Embedding",
    # corruption
    "no_corruption": "ssl_bench.data.corruptions:Corruption",
    "copies": "ssl_bench.data.corruptions:Copies",
    "imbalance": "ssl_bench.data.corruptions:Imbalance",
    "label_noise": "ssl_bench.data.corruptions:LabelNoise",
    "occlusion": "ssl_bench.data.corruptions:Occlusion",
    "open_set": "ssl_bench.data.corruptions:OpenSet",
    # protocol
    "holdout": "ssl_bench.experiment.protocols:Holdout",
    "kfold": "ssl_bench.experiment.protocols:KFold",
    "official": "ssl_bench.experiment.protocols:Official",
    "splits_file": "ssl_bench.experiment.exchange.splits_file:SplitsFile",
    # tuning
    "fixed": "ssl_bench.experiment.tuning:Fixed",
    "cv": "ssl_bench.experiment.tuning:CrossValidation",
    "validation": "ssl_bench.experiment.tuning:Validation",
    "oracle": "ssl_bench.experiment.tuning:Oracle",
    # probe
    "no_probe": "ssl_bench.experiment.trial.probes:Probe",
    "boundary": "ssl_bench.experiment.trial.probes:Boundary",
    "codes": "ssl_bench.experiment.trial.probes:Codes",
    # components of methods
    "boosted_trees": "ssl_bench.methods.supervised.boosted_trees:BoostedTrees",
    "label_spreading": "ssl_bench.methods.self_labeling.sklearn_wrappers:ShuffledLabelSpreading",
    "linear_svm": "ssl_bench.methods.supervised.linear_svm:LinearSVM",
    "logistic_regression": "ssl_bench.utils.sklearn_compat:make_logistic_regression",
    "range_scaler": "ssl_bench.methods.self_labeling.sklearn_wrappers:RangeScaler",
}

# Targets that are not instantiated: an object passed from Python, and a file of predictions.
PYTHON_OBJECT, PREDICTIONS = "<object>", "<predictions>"
DATA_FILE, SPLITS_FILE = "file", "splits_file"
FILE_TARGETS = (DATA_FILE, SPLITS_FILE, PREDICTIONS)  # their configs have a `path`
