package org.dawnsmith.team.internal.clashes;

import java.util.List;

/**
 * @param order the ids of the mods that were compared, in load order
 */
public record ClashReport(List<String> order, List<Clash> clashes) {}
