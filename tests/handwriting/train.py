"""Trains the digit net. It needs torch, which is no dependency of the product: docs/photos.md has the steps.

The trial net never sees Semeion, so that it can be tried on a whole source of strangers. The shipped net is the trial
net, trained further on everything but MNIST's test writers.
"""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from torch import nn

from scorekeeper.photos.net import CLASSES, CROP_HEIGHT, CROP_WIDTH, STRIDES
from tests.handwriting.samples import batch, glyph_sets

CHANNELS = (1, 32, 32, 64, 64, 96)
HIDDEN = 128
MARKS = {"dashes": 2, "messes": 10, "blanks": 6}
TRIAL_SHARES = {"mnist": 60, "optdigits": 16, "strokes": 34, **MARKS}
SHIPPED_SHARES = {"mnist": 54, "optdigits": 13, "semeion": 16, "strokes": 27, **MARKS}


def new_net():
    layers = []
    for before, after, stride in zip(CHANNELS, CHANNELS[1:], STRIDES, strict=False):
        size = 5 if before == 1 else 3
        layers += [nn.Conv2d(before, after, size, stride, size // 2, bias=False), nn.BatchNorm2d(after), nn.ReLU(True)]
    flat = CHANNELS[-1] * (CROP_HEIGHT // 8) * (CROP_WIDTH // 8)
    layers += [nn.Flatten(), nn.Linear(flat, HIDDEN, bias=False), nn.BatchNorm1d(HIDDEN), nn.ReLU(True)]
    return nn.Sequential(*layers, nn.Linear(HIDDEN, CLASSES)).to(memory_format=torch.channels_last)


def train(net, sets, shares, steps, rate):
    optimizer = torch.optim.AdamW(net.parameters(), rate, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, rate, total_steps=steps, pct_start=0.1)
    net.train()
    losses = []
    for step in range(1, steps + 1):
        crops, labels = batch(sets, shares)
        with torch.autocast("cpu", torch.bfloat16):
            scores = net(crops.contiguous(memory_format=torch.channels_last))
        loss = nn.functional.cross_entropy(scores.float(), labels, label_smoothing=0.002)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        losses.append(loss.item())
        if step % 500 == 0 or step == steps:
            print(f"step {step}: loss {np.mean(losses[-500:]):.3f}, {time.process_time():.0f} s of CPU", flush=True)


def save(net, path):
    """Folds each batch norm into the layer before it, and puts channels last, as `Net` expects."""
    layers = list(net.eval())
    arrays = []
    for layer, following in zip(layers, [*layers[1:], None], strict=True):
        if isinstance(layer, nn.Conv2d):
            fused = nn.utils.fuse_conv_bn_eval(layer, following)
            arrays.append((fused.weight.permute(2, 3, 1, 0), fused.bias))
        elif isinstance(following, nn.BatchNorm1d):
            fused = nn.utils.fuse_linear_bn_eval(layer, following)
            arrays.append((fused.weight.view(HIDDEN, CHANNELS[-1], -1).permute(2, 1, 0).flatten(0, 1), fused.bias))
    arrays.append((layers[-1].weight.T, layers[-1].bias))
    named = {
        f"{name}{index}": array.detach().half().contiguous().numpy()
        for index, pair in enumerate(arrays)
        for name, array in zip(("weight", "bias"), pair, strict=True)
    }
    np.savez_compressed(path, **named)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with mnist.npz, optdigits.npz and semeion.npz")
    parser.add_argument("output", type=Path, help="the folder for trial.npz and digits.npz")
    parser.add_argument("--steps", type=int, default=13_000, help="of the trial net; the shipped one has half more")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(16)
    sets = glyph_sets(arguments.data, ("mnist", "optdigits", "semeion"), np.random.default_rng(16))
    net = new_net()
    train(net, sets, TRIAL_SHARES, arguments.steps, 4e-3)
    save(net, arguments.output / "trial.npz")
    train(net, sets, SHIPPED_SHARES, arguments.steps // 2, 1.5e-3)
    save(net, arguments.output / "digits.npz")


if __name__ == "__main__":
    main()
