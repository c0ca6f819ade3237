package org.dawnsmith.compiler.internal;

import org.dawnsmith.core.PersistentMap;

/**
 * The steps of a finished compile, and how they depend on each other. All of it is persistent, so
 * the next compile starts from it and pays only for what it changes.
 *
 * @param readers the partitions that read each tag
 * @param identities what partitions have said of the rows of each tag
 * @param generated for each partition that generates entries, how many there are after it
 * @param ids the partition that generates each id
 * @param watchful the partitions that depend on more than single tags, which every compile checks
 */
record Steps(
    PersistentMap<StepPosition, Partition> partitions,
    StepWrites writes,
    TagSteps<StepPosition> readers,
    TagSteps<RowIdentities> identities,
    PersistentMap<StepPosition, Integer> generated,
    PersistentMap<String, StepPosition> ids,
    PersistentMap<StepPosition, StepPosition> watchful) {
  static final Steps NONE =
      new Steps(
          PersistentMap.empty(),
          StepWrites.NONE,
          TagSteps.none(),
          TagSteps.none(),
          PersistentMap.empty(),
          PersistentMap.empty(),
          PersistentMap.empty());
}
