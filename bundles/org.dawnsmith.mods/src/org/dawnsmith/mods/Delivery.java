package org.dawnsmith.mods;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.model.ModDetails;

/**
 * A mod that was installed or packed.
 *
 * @param path the mod's folder in the game, or the archive
 * @param files relative to the mod's folder, in ordinal order
 * @param receipt of the build, if there was one and it was kept
 * @param notes those of the build, also when its receipt was not kept
 */
public record Delivery(
    ModDetails mod,
    Path path,
    List<String> files,
    Optional<Receipt> receipt,
    List<Problem> warnings,
    List<String> notes) {}
