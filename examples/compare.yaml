# The second paper's comparison at a size that two cores allow: the default recipe's short schedule in place of
# patience 10, a step size at which MT-HCAN learns in that time, and two members for each of eight groups.
text: {max_tokens: 1500}
training: {epochs: 8, batch_size: 32, warmup_steps: 20}
hcan: {learning_rate: 0.002}
ensemble: {members: 2, groups: 8, embeddings: co-occurrence}
