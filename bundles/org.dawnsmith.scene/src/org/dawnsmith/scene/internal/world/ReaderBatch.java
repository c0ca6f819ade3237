package org.dawnsmith.scene.internal.world;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.dawnsmith.core.Problem;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.PayloadContext;

/**
 * The consecutive objects that one run of a reader gave, with the means to run it again.
 *
 * @param source the placement table or config that it belongs to
 * @param owner the placement whose content this is, or {@link Scene#NONE}
 */
record ReaderBatch(
    Consumer<PayloadContext> reader,
    Tag source,
    Scope scope,
    int owner,
    int first,
    int count,
    Set<Tag> used,
    List<Problem> problems,
    ReaderShortcuts shortcuts) {}
