package org.dawnsmith.compiler;

import org.dawnsmith.packages.Tag;

/**
 * Where a layout found one of its rows.
 *
 * @param index the row's number if the layout's rules go by it, else -1
 * @param identity what else tells this row from another in its place, or 0
 */
public record Row(Tag source, int offset, int length, int index, long identity) {}
