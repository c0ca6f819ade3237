package org.dawnsmith.simulator.internal.link;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.dawnsmith.simulator.internal.screens.OpenScreens;
import org.dawnsmith.simulator.internal.script.GameMission;
import org.dawnsmith.simulator.internal.staging.RunningTags;
import org.dawnsmith.simulator.internal.world.RunningLevel;

/**
 * What a transport may show of a simulated game, and do to it.
 *
 * @param installation the folder that the game runs from
 * @param isAttachable false if the game's settings turn the link off; editors may then only find it
 * @param activity the name to report with the map
 * @param relaunch has a later frame start the level again
 */
public record ServedParts(
    Path installation,
    boolean isAttachable,
    RunningLevel world,
    String activity,
    OpenScreens screens,
    GameMission mission,
    RunningTags tags,
    Runnable relaunch,
    Consumer<String> log) {}
