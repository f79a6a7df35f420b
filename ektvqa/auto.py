"""Importing this lets transformers' Auto classes and `pipeline("ektvqa")` load our checkpoints."""

from transformers import AutoConfig, AutoModel, AutoModelForVisualQuestionAnswering, AutoProcessor
from transformers.pipelines import PIPELINE_REGISTRY

from modeling_ektvqa.configuration_ektvqa import EKTVQAConfig
from modeling_ektvqa.modeling_ektvqa import EKTVQAModel
from modeling_ektvqa.pipeline_ektvqa import EKTVQAPipeline
from modeling_ektvqa.processing_ektvqa import EKTVQAProcessor

AutoConfig.register(EKTVQAConfig.model_type, EKTVQAConfig)
AutoModel.register(EKTVQAConfig, EKTVQAModel)
AutoModelForVisualQuestionAnswering.register(EKTVQAConfig, EKTVQAModel)
AutoProcessor.register(EKTVQAConfig, EKTVQAProcessor)
PIPELINE_REGISTRY.register_pipeline("ektvqa", EKTVQAPipeline, pt_model=AutoModel, type="multimodal")
