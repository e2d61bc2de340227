"""Trains the net. It needs torch, which is no dependency of the product: docs/photos.md has the steps.

The trial net never sees Semeion, so that it can be tried on a whole source of strangers. The shipped net is the trial
net, trained further on everything but MNIST's test writers. A run that is stopped goes on from its last checkpoint.
"""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from torch import nn

from scorekeeper.photos.net import CLASSES, FRAME, GAP, LAYERS
from tests.handwriting.samples import batches, hands

CHANNELS = (1, 32, 48, 48, 64, 96, 128, 128, CLASSES)
KERNELS = (5, 3, 3, 3, 3, 3, (1, 5), 1)
TRIAL_SHARES = {"mnist": 0.5, "optdigits": 0.16, "strokes": 0.34}
SHIPPED_SHARES = {"mnist": 0.44, "optdigits": 0.12, "semeion": 0.18, "strokes": 0.26}
GUIDED_STEPS = 1_500
CHECKPOINT_STEPS = 250


def new_net():
    layers = []
    for before, after, kernel, (stride, padding) in zip(CHANNELS, CHANNELS[1:], KERNELS, LAYERS, strict=False):
        layers += [nn.Conv2d(before, after, kernel, stride, padding, bias=after == CLASSES)]
        layers += [nn.BatchNorm2d(after), nn.ReLU(True)] * (after != CLASSES)
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def loss_of(scores, signs, guidance):
    """CTC is slow to find the digits by itself, so at first it is also told where they are."""
    chances = scores[:, :, 0].permute(2, 0, 1).log_softmax(2)
    frames, count, _ = chances.shape
    labels = torch.tensor([sign for cell in signs for sign, _ in cell])
    lengths = [len(cell) for cell in signs]
    loss = nn.functional.ctc_loss(chances, labels, [frames] * count, lengths, GAP, "sum", zero_infinity=True)
    if guidance > 0:
        places = np.full((frames, count), GAP)
        for index, cell in enumerate(signs):
            for sign, across in cell:
                places[min(max(int(across / FRAME), 0), frames - 1), index] = sign
        loss += guidance * nn.functional.nll_loss(
            chances.flatten(0, 1), torch.tensor(places).flatten(), reduction="sum"
        )
    return loss / count


def train(net, found, shares, steps, rate, path, guided=0):
    optimizer = torch.optim.AdamW(net.parameters(), rate, weight_decay=0.05, fused=True)
    checkpoint, done, losses = path.with_suffix(".pt"), 0, []
    if checkpoint.exists():
        done, *states = torch.load(checkpoint)
        net.load_state_dict(states[0])
        optimizer.load_state_dict(states[1])
    samples = batches(found, shares, np.random.default_rng([steps, done]))
    for step in range(done + 1, steps + 1):
        optimizer.param_groups[0]["lr"] = rate * min(step / 150, 1, 1.6 * (1 - step / steps) + 0.005)
        crops, signs = next(samples)
        scores = net.train()(crops.contiguous(memory_format=torch.channels_last))
        loss = loss_of(scores, signs, 1 - step / guided if guided else 0)
        optimizer.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(net.parameters(), 5)
        optimizer.step()
        losses.append(loss.item())
        if step % CHECKPOINT_STEPS == 0 or step == steps:
            torch.save([step, net.state_dict(), optimizer.state_dict()], checkpoint)
            save(net, path)
            print(f"step {step}: loss {np.mean(losses):.3f}, {time.process_time():.0f} s of CPU", flush=True)
            losses.clear()


def save(net, path):
    """Folds each batch norm into the layer before it, and puts channels last, as `Net` expects."""
    *layers, last = net.eval()
    fused = [*map(nn.utils.fuse_conv_bn_eval, layers[::3], layers[1::3]), last]
    named = {
        f"{name}{index}": array.detach().half().contiguous().numpy()
        for index, layer in enumerate(fused)
        for name, array in (("weight", layer.weight.permute(2, 3, 1, 0)), ("bias", layer.bias))
    }
    np.savez_compressed(path, **named)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with mnist.npz, optdigits.npz and semeion.npz")
    parser.add_argument("output", type=Path, help="the folder for trial.npz, digits.npz and their checkpoints")
    parser.add_argument("--steps", type=int, default=40_000, help="of the trial net")
    parser.add_argument("--further", type=int, default=12_000, help="the steps that make the shipped net of it")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(16)
    found, net = hands(arguments.data, np.random.default_rng(16)), new_net()
    train(net, found, TRIAL_SHARES, arguments.steps, 3e-3, arguments.output / "trial.npz", GUIDED_STEPS)
    train(net, found, SHIPPED_SHARES, arguments.further, 1e-3, arguments.output / "digits.npz")


if __name__ == "__main__":
    main()
