from .api import run as run
from .labeling.frame import label as label
from .methods.auto.estimator import AutoSSL as AutoSSL
from .methods.base import SemiSupervisedClassifier as SemiSupervisedClassifier
from .methods.graph.consistency import ConsistencyMethod as ConsistencyMethod
from .methods.graph.gfhf import GFHF as GFHF
from .methods.graph.l1_semi import L1Semi as L1Semi
from .methods.graph.poisson import PoissonLearning as PoissonLearning
from .methods.graph.poisson_mbo import PoissonMBO as PoissonMBO
from .methods.graph.potts import Potts as Potts
from .methods.labeled_kfold import LabeledKFold as LabeledKFold
from .methods.linear.asl import ASL as ASL
from .methods.linear.capped_balanced import BalancedCappedL2p as BalancedCappedL2p
from .methods.linear.capped_l2p import CappedL2p as CappedL2p
from .methods.manifold.aee import AEE as AEE
from .methods.manifold.anchor_graph import AnchorGraph as AnchorGraph
from .methods.manifold.fme import FME as FME
from .methods.manifold.laprls import LapRLS as LapRLS
from .methods.manifold.sgc import SGC as SGC
from .methods.self_labeling.em_gaussian import GaussianEM as GaussianEM
from .methods.self_labeling.tri_training import TriTraining as TriTraining
from .methods.self_labeling.tsvm import TSVM as TSVM
from .methods.sparse.gsr import GSR as GSR
from .methods.sparse.ssgsr import SSGSR as SSGSR
from .methods.supervised.labeled_only import LabeledOnly as LabeledOnly
from .preprocessing.table_encoder import TableEncoder as TableEncoder

__version__: str
