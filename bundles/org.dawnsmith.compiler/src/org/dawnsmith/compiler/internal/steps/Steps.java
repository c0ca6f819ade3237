package org.dawnsmith.compiler.internal.steps;

import org.dawnsmith.core.PersistentMap;

/**
 * The steps of a finished compile, and how they depend on each other. It is immutable and shares
 * its maps with the next compile, which so pays only for what it changes.
 *
 * <p>A step is the row stage, one partition of a rule, or the bindings. It sees the baseline with
 * what the steps before it wrote, and nothing of later ones. The first component is the truth about
 * rules; the others are indices of it, apart from the writes of the rows and the bindings. Only
 * {@link StepsInProgress} makes new ones, and keeps them in step.
 *
 * @param partitions those that have edits
 * @param writes every version of each written tag, by the step that made it
 * @param readers the partitions that read each tag
 * @param identities what partitions have said of the rows of each tag
 * @param generated for each partition that generates entries, how many there are after it
 * @param ids the partition that generates each id
 * @param alwaysRechecked the partitions that depend on more than single tags, which every compile
 *     checks
 */
public record Steps(
    PersistentMap<StepPosition, Partition> partitions,
    StepWrites writes,
    TagSteps<StepPosition> readers,
    TagSteps<RowIdentities> identities,
    PersistentMap<StepPosition, Integer> generated,
    PersistentMap<String, StepPosition> ids,
    PersistentMap<StepPosition, StepPosition> alwaysRechecked) {
  public static final Steps NONE =
      new Steps(
          PersistentMap.empty(),
          StepWrites.NONE,
          TagSteps.none(),
          TagSteps.none(),
          PersistentMap.empty(),
          PersistentMap.empty(),
          PersistentMap.empty());
}
