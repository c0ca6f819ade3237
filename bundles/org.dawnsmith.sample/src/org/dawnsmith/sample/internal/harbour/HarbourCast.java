package org.dawnsmith.sample.internal.harbour;

import static org.dawnsmith.sample.internal.harbour.Island.QUAY_LEVEL;

import java.util.List;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.sample.internal.plan.MissionPart;
import org.dawnsmith.sample.internal.plan.MissionPart.Bare;
import org.dawnsmith.sample.internal.plan.MissionPart.CombatObjective;
import org.dawnsmith.sample.internal.plan.MissionPart.Combatant;
import org.dawnsmith.sample.internal.plan.MissionPart.Errand;
import org.dawnsmith.sample.internal.plan.MissionPart.GoalSensor;
import org.dawnsmith.sample.internal.plan.MissionPart.Occupancy;
import org.dawnsmith.sample.internal.plan.MissionPart.StagedScene;
import org.dawnsmith.sample.internal.plan.MissionPart.Voice;
import org.dawnsmith.sample.internal.plan.MissionPlan.Squad;

/** What the mission's scripts can direct: at least one slot for each family of requests. */
final class HarbourCast {
  private static final int SEQUENCE = 5;
  private static final int CUTSCENE = 6;
  private static final int MUSIC = 11;
  private static final int DAMAGE_MONITOR = 20;
  private static final int DEVICE = 23;
  private static final int DARKNESS_ZONE = 35;
  private static final int MARKER = 47;
  private static final int PATH = 58;
  private static final int GHOST_SCAN = 65;
  private static final int SPAWN_RULE = 66;
  private static final int ENGAGEMENT = 70;

  private HarbourCast() {}

  static List<Squad> squads() {
    return List.of(
        new Squad("sq_gulls", 2, List.of(onQuay(-14, 2), onQuay(-10, 1.5), onQuay(-5, 2))),
        new Squad("sq_skua", 1, List.of(onQuay(-12, 4))),
        new Squad("sq_keeper", 1, List.of(onQuay(-24, 5))));
  }

  static List<MissionPart> onArrival() {
    return List.of(
        new Combatant("sq_skua_chief", List.of("dive")),
        new Combatant("sq_keeper_ansa", List.of()),
        new CombatObjective("obj_quay", 2),
        new Bare(SPAWN_RULE, "sr_rooftops"),
        new Bare(PATH, "path_quay"),
        new GoalSensor(
            "m_goals",
            List.of(
                new Errand("Go ashore", "Walk up the pier to the quay.", false),
                new Errand("Clear the quay", "Drive off the gulls.", true),
                new Errand("Fetch the oil", "The barrel stands beside the market.", false))),
        new Bare(MARKER, "ap_market"),
        new Bare(ENGAGEMENT, "m_engagement"),
        new Voice(
            "m_voice",
            List.of(
                "The lamp is dry, and the fleet is due at dusk. Come ashore!",
                "Gulls! They have taken the whole quay.",
                "The gate is open. Take the big barrel.",
                "Chase them off, or we will never reach the oil.")),
        new Bare(MUSIC, "m_music"),
        new Bare(DEVICE, "d_gate"),
        new Bare(DAMAGE_MONITOR, "dm_supplies"),
        new Bare(GHOST_SCAN, "ghost_crate"),
        new Bare(DARKNESS_ZONE, "dz_quay"),
        new Occupancy("pm_market", Harbour.MARKET_TRIGGER),
        new StagedScene("sc_keeper_greets", List.of("t_wave"), List.of("waved")),
        new StagedScene("sc_gulls_circle", List.of(), List.of()),
        new Bare(SEQUENCE, "seq_foghorn"));
  }

  static List<MissionPart> onDelivery() {
    return List.of(
        new GoalSensor(
            "m_goals_mole",
            List.of(new Errand("Light the lamp", "Carry the oil to the lighthouse.", false))),
        new Voice("m_voice_mole", List.of("Along the mole, and mind the spray.")),
        new Bare(CUTSCENE, "cin_beacon"));
  }

  static List<MissionPart> atTheMill() {
    return List.of(new CombatObjective("obj_mill", 1));
  }

  private static Vec3 onQuay(double x, double y) {
    return Vec3.of(x, y, QUAY_LEVEL);
  }
}
