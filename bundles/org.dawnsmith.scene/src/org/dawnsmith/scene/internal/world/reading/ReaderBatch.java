package org.dawnsmith.scene.internal.world.reading;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.dawnsmith.core.Problem;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.PayloadContext;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.Scope;

/**
 * The consecutive objects that one run of a reader gave, with the means to run it again.
 *
 * @param source the placement table or config that it belongs to
 * @param owner the placement whose content this is, or {@link Scene#NONE}
 */
public record ReaderBatch(
    Consumer<PayloadContext> reader,
    Tag source,
    Scope scope,
    int owner,
    int first,
    int count,
    Set<Tag> used,
    List<Problem> problems,
    ReaderShortcuts shortcuts) {}
