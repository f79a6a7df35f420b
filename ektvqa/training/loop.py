"""The training loop."""

import argparse
import math
from contextlib import nullcontext
from statistics import fmean

import torch
from accelerate import Accelerator
from accelerate.utils import gather_object
from torch.utils.data import DataLoader
from tqdm import tqdm

from modeling_ektvqa.batching import IGNORED_LABEL
from modeling_ektvqa.modeling_ektvqa import EKTVQAModel
from modeling_ektvqa.processing_ektvqa import EKTVQAProcessor

from ..metrics.scores import METRICS, default_metric
from ..model_card import model_card
from .data import Batch, MinedExamples, Steps
from .evaluation import answer_rows, fit_calibration
from .run_folder import load_state, save_checkpoint, save_state
from .schedules import rate_factor


def make_optimizer(model: EKTVQAModel, options: argparse.Namespace) -> torch.optim.Optimizer:
    groups = [
        {
            "params": [p for p in parameters if (p.ndim > 1) == is_matrix],
            "peak": options.learning_rate
            * (options.pretrained_rate if name == "pretrained" else 1),
            "weight_decay": options.weight_decay * is_matrix,
        }
        for name, parameters in model.parameter_groups().items()
        for is_matrix in (True, False)
    ]
    # Without weight decay, as in the paper's preset, this is Adam.
    return torch.optim.AdamW(groups, fused=True)


class Training:
    def __init__(
        self,
        accelerator: Accelerator,
        model: EKTVQAModel,
        processor: EKTVQAProcessor,
        options: argparse.Namespace,
    ):
        self.accelerator, self.model, self.processor = accelerator, model, processor
        self.options = options
        optimizer = make_optimizer(model.to(accelerator.device), options)  # type: ignore[arg-type]
        self.progress = load_state(options.output_dir, model, optimizer)
        self.prepared, self.optimizer = accelerator.prepare(model, optimizer)
        if accelerator.scaler is not None and self.progress.scaler:
            accelerator.scaler.load_state_dict(self.progress.scaler)

    def run(self, train: MinedExamples, validation: MinedExamples | None) -> None:
        accelerator, options, progress = self.accelerator, self.options, self.progress
        steps = Steps(
            train,
            options.batch_size,
            options.seed,
            options.gradient_accumulation_steps,
            accelerator.process_index,
            accelerator.num_processes,
        )
        total = options.max_steps or math.ceil(options.epochs * steps.per_epoch)
        workers = (
            4 * (accelerator.device.type != "cpu") if options.workers is None else options.workers
        )
        loader = DataLoader(steps, None, sampler=range(progress.step, total), num_workers=workers)
        quiet = not accelerator.is_local_main_process
        bar = tqdm(loader, "training", total, initial=progress.step, disable=quiet, mininterval=1)
        if progress.step == 0:
            self._save_state()
        losses = []
        for batches in bar:
            factor = rate_factor(
                options.schedule, progress.step, total, options.warmup_steps, progress.scores
            )
            losses.append(self.step(batches, factor))
            progress.step += 1
            is_last = progress.step == total
            if progress.step % 20 == 0 or is_last:
                loss, losses = fmean(map(float, losses)), []
                bar.set_postfix(loss=f"{loss:.3f}", refresh=False)
                accelerator.log(
                    {"loss": loss, "rate": factor * options.learning_rate}, progress.step
                )
            is_validated = progress.step % options.eval_steps == 0 or is_last
            is_saved = is_validated or progress.step % options.save_steps == 0
            if is_saved and progress.step >= (options.average_from or math.inf):
                self._add_to_mean()
            if is_validated:
                scores = self._validate(validation)
                if not scores or progress.scores[-1] == max(progress.scores):
                    self._keep(len(train), scores)
            if is_last and progress.averaged:
                self._keep_mean(len(train), validation)
            if is_saved:
                self._save_state()

    def step(self, batches: list[Batch], rate: float) -> torch.Tensor:
        """One update. The loss is a mean over the whole batch, however that is shared out."""
        accelerator = self.accelerator
        torch.manual_seed(hash((self.options.seed, self.progress.step, accelerator.process_index)))
        self.prepared.train()
        for group in self.optimizer.param_groups:
            group["lr"] = group["peak"] * rate
        count = sum(int((batch["labels"] != IGNORED_LABEL).sum()) for batch in batches)
        items = accelerator.reduce(torch.tensor(count, device=accelerator.device), "sum")
        total = torch.zeros((), device=accelerator.device)
        for batch in batches:
            with nullcontext() if batch is batches[-1] else accelerator.no_sync(self.prepared):
                inputs = {name: value.to(accelerator.device) for name, value in batch.items()}
                # Processes average their gradients, where we want the sum.
                loss = (
                    self.prepared(**inputs, num_items_in_batch=items).loss
                    * accelerator.num_processes
                )
                accelerator.backward(loss)
            total += loss.detach()
        accelerator.clip_grad_norm_(self.model.parameters(), self.options.clip)
        self.optimizer.step()
        self.optimizer.zero_grad()
        return total

    def _add_to_mean(self) -> None:
        progress = self.progress
        progress.averaged += 1
        for name, weight in self.model.state_dict().items():
            mean = progress.mean_weights.setdefault(name, torch.zeros_like(weight, device="cpu"))
            mean.lerp_(weight.cpu(), 1 / progress.averaged)

    def _keep_mean(self, trained_on: int, validation: MinedExamples | None) -> None:
        """The mean of many states has learnt less by heart than any one of them.

        It is kept whatever its score: the best of many validations is partly the luckiest.
        """
        last = {name: weight.clone() for name, weight in self.model.state_dict().items()}
        self.model.load_state_dict(self.progress.mean_weights)
        self._keep(trained_on, self._validate(validation))
        self.model.load_state_dict(last)

    def _validate(self, validation: MinedExamples | None) -> dict[str, float]:
        """Score the weights as they are now, and calibrate the answer score to them."""
        if not validation:
            return {}
        accelerator, progress = self.accelerator, self.progress
        mine = range(accelerator.process_index, len(validation), accelerator.num_processes)
        rows = gather_object(answer_rows(self.model.eval(), self.processor, validation, mine))
        progress.metric = self.options.metric or default_metric(r["answers"] for r in rows)
        rightness = [METRICS[progress.metric](r["answer"], r["answers"]) for r in rows]
        self.processor.calibration = fit_calibration([r["signs"] for r in rows], rightness)
        progress.scores.append(fmean(rightness))
        scores = {progress.metric: progress.scores[-1]}
        accelerator.log(scores, progress.step)
        if accelerator.is_main_process:
            tqdm.write(f"step {progress.step}: {progress.metric} {progress.scores[-1]:.4f}")
        return scores

    def _keep(self, trained_on: int, scores: dict[str, float]) -> None:
        if self.accelerator.is_main_process:
            step = self.progress.step
            card = model_card(
                self.model.config, self.processor, self.options, step, trained_on, scores
            )
            save_checkpoint(self.options.output_dir, self.model, self.processor, card)

    def _save_state(self) -> None:
        if self.accelerator.scaler is not None:
            self.progress.scaler = self.accelerator.scaler.state_dict()
        if self.accelerator.is_local_main_process:
            save_state(self.options.output_dir, self.model, self.optimizer, self.progress)
