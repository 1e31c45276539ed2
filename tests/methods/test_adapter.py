"""The rows and metadata that an estimator receives, and the validation of its output."""

import numpy as np
import pytest
from scipy import sparse
from sklearn.base import BaseEstimator, clone
from sklearn.datasets import load_iris
from sklearn.ensemble import BaggingClassifier
from sklearn.linear_model import LogisticRegression, RidgeClassifier
from sklearn.model_selection import GridSearchCV
from sklearn.neighbors import NearestCentroid
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.semi_supervised import LabelSpreading

from ssl_bench import GFHF, CappedL2p, LabeledKFold
from ssl_bench.methods.adapter import EstimatorAdapter, is_semi_supervised, is_transductive

X, Y_TRUE = load_iris(return_X_y=True)
Y = np.where(np.arange(150) % 10 == 0, Y_TRUE, -1)
UNLABELED_ROWS = np.flatnonzero(Y < 0)


class Wrapper(BaseEstimator):
    def __init__(self, inner):
        self.inner = inner

    def fit(self, X, y):
        self.model_ = clone(self.inner).fit(X, y)
        return self

    def predict(self, X):
        return self.model_.predict(X)


class Undeclared(BaseEstimator):
    def __init__(self, needs_unlabeled=False):
        self.needs_unlabeled = needs_unlabeled

    def fit(self, X, y):
        assert (y < 0).any() or not self.needs_unlabeled
        self.transduction_ = GFHF().fit(X, y).transduction_
        return self


def make_adapter(estimator):
    return EstimatorAdapter(estimator, is_semi_supervised(estimator), is_transductive(estimator))


def make_search(estimator):
    return GridSearchCV(estimator, {}, cv=LabeledKFold(2))


@pytest.mark.parametrize(
    "estimator",
    [
        make_search(GFHF()),
        make_pipeline("passthrough", GFHF()),
        make_search(make_pipeline("passthrough", GFHF())),
        Undeclared(),
        Undeclared(needs_unlabeled=True),
        make_pipeline("passthrough", Undeclared()),
    ],
    ids=repr,
)
def test_wrapped_or_undeclared_method_predicts_as_the_plain_method(estimator):
    adapter = make_adapter(estimator)
    labels = adapter.predict_training_rows(adapter.fit(X, Y, {}), X, UNLABELED_ROWS)
    np.testing.assert_array_equal(labels, GFHF().fit(X, Y).transduction_[UNLABELED_ROWS])
    assert adapter.transductive
    assert not adapter.labeled_only


def test_custom_wrapper_of_a_semi_supervised_method_gets_all_rows():
    model = make_adapter(Wrapper(LabelSpreading())).fit(X, Y, {})
    assert len(model.model_.transduction_) == 150


def test_sslearn_classifier_is_recognized_by_its_package():
    peer = type("TriTraining", (Wrapper,), {"__module__": "sslearn.wrapper._tritraining"})
    assert is_semi_supervised(peer(NearestCentroid()))


@pytest.mark.parametrize(
    "estimator",
    [
        RidgeClassifier(),
        Wrapper(RidgeClassifier()),
        make_pipeline(StandardScaler(), NearestCentroid()),
        BaggingClassifier(GFHF(), bootstrap=False),  # it would make -1 a class
    ],
    ids=repr,
)
def test_supervised_estimator_gets_the_labeled_rows_only(estimator):
    adapter = make_adapter(estimator)
    labels = adapter.predict_training_rows(adapter.fit(X, Y, {}), X, UNLABELED_ROWS)
    np.testing.assert_array_equal(
        labels, clone(estimator).fit(X[::10], Y[::10]).predict(X[UNLABELED_ROWS])
    )
    assert adapter.labeled_only


def test_semi_supervised_attribute_overrides_detection():
    estimator = make_pipeline(GFHF())
    estimator.semi_supervised = False
    assert is_semi_supervised(estimator) is False


@pytest.mark.parametrize("estimator", [GFHF(), make_pipeline(StandardScaler(), GFHF())], ids=repr)
def test_graph_is_passed_to_the_estimator(estimator):
    graph = sparse.csr_array((Y_TRUE[:, None] == Y_TRUE) * (1 - np.eye(150)))
    adapter = make_adapter(estimator)
    labels = adapter.predict_training_rows(adapter.fit(X, Y, {}, graph), X, UNLABELED_ROWS)
    np.testing.assert_array_equal(labels, Y_TRUE[UNLABELED_ROWS])


class MetadataRecorder(BaseEstimator):
    def fit(self, X, y, groups=None, y_validation=None):
        self.groups_, self.y_validation_ = groups, y_validation
        return self


@pytest.mark.parametrize("semi_supervised", [True, False])
def test_groups_follow_the_rows_and_validation_labels_need_all_rows(semi_supervised):
    groups, y_validation = np.arange(150) // 3, np.where(np.arange(150) % 10 == 1, Y_TRUE, -1)
    adapter = EstimatorAdapter(make_pipeline(MetadataRecorder()), semi_supervised, False)
    model = adapter.fit(X, Y, {}, groups=groups, y_validation=y_validation)[-1]
    np.testing.assert_array_equal(model.groups_, groups if semi_supervised else groups[::10])
    np.testing.assert_array_equal(model.y_validation_, y_validation if semi_supervised else None)
    assert adapter.accepts_validation == semi_supervised


def test_undeclared_metadata_is_not_passed():
    adapter = make_adapter(LabelSpreading())
    model = adapter.fit(X, Y, {}, groups=np.arange(150), y_validation=np.full(150, -1))
    np.testing.assert_array_equal(model.transduction_, LabelSpreading().fit(X, Y).transduction_)
    assert not adapter.accepts_validation


@pytest.mark.parametrize("estimator", [CappedL2p(), RidgeClassifier(), Undeclared()], ids=repr)
def test_estimator_that_needs_features_refuses_a_graph_alone(estimator):
    with pytest.raises(ValueError, match="it needs features"):
        make_adapter(estimator).fit(X[:, :0], Y, {}, sparse.eye_array(150))


def test_thousands_of_classes_are_refused_for_any_estimator():
    with pytest.raises(ValueError, match="2,000 classes"):
        make_adapter(RidgeClassifier()).fit(np.zeros((2000, 1)), np.arange(2000), {})


@pytest.mark.parametrize(
    "estimator",
    [make_pipeline(StandardScaler(), GFHF()), LabelSpreading(), LogisticRegression()],
    ids=repr,
)
def test_probabilities_agree_with_the_predictions(estimator):
    adapter = make_adapter(estimator)
    model = adapter.fit(X, Y, {})
    probabilities = adapter.predict_training_proba(model, X, UNLABELED_ROWS, 3)
    expected = adapter.predict_training_rows(model, X, UNLABELED_ROWS)
    np.testing.assert_array_equal(probabilities.argmax(axis=1), expected)
    np.testing.assert_allclose(probabilities.sum(axis=1), 1)
    np.testing.assert_array_equal(adapter.predict_proba(model, X, 3).argmax(1), model.predict(X))


def test_missing_probabilities_are_none_and_malformed_ones_are_refused():
    adapter = make_adapter(RidgeClassifier())
    model = adapter.fit(X, Y, {})
    assert adapter.predict_training_proba(model, X, UNLABELED_ROWS, 3) is None
    model.predict_proba = model.decision_function
    with pytest.raises(ValueError, match="must give probabilities"):
        adapter.predict_proba(model, X, 3)
    with pytest.raises(ValueError, match=r"must have shape \(150, 4\)"):
        adapter.predict_proba(model, X, 4)
