package org.dawnsmith.mods;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.core.Problem;

/**
 * A mod that was uninstalled.
 *
 * @param folders where it was; more than one if it was also installed under earlier ids
 */
public record Removal(List<Path> folders, List<Problem> warnings) {}
