package org.dawnsmith.mods.internal.install;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.TreeSet;
import org.dawnsmith.compiler.BoundSite;
import org.dawnsmith.model.BindingSite;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.Test;

class ModManifestWriterTest {
  private static String json(ModDetails mod, BoundSite... sites) {
    return new String(
        ModManifestWriter.write(mod, List.of(sites), new TreeSet<>()), StandardCharsets.UTF_8);
  }

  private static BoundSite site(
      String key, SettingType type, String profile, int pool, int row, int value) {
    var binding =
        new ConfigBinding(
            key,
            type,
            new Tag(0x80B2E007),
            null,
            null,
            new BindingSite(profile, 1, 0, 0, pool, "", 0, ""));
    return new BoundSite(binding, new Fingerprint("AB", 992), row, value);
  }

  @Test
  void leavesOutWhatIsEmpty() {
    var mod =
        new ModDetails(
            "dev.example.demo",
            "1.0.0",
            "Demo",
            "",
            List.of(),
            null,
            List.of(),
            null,
            false,
            List.of(new ModDetails.Setting("hud_x", SettingType.FLOAT, "+.50", "")));

    assertEquals(
        """
        {
          "manifestVersion": 2,
          "id": "dev.example.demo",
          "version": "1.0.0",
          "name": "Demo",
          "config": [
            {
              "key": "hud_x",
              "type": "float",
              "default": 0.5
            }
          ]
        }
        """,
        json(mod));
  }

  @Test
  void writesEveryKeyInTheLoadersOrderAndSitesByOffset() {
    var mod =
        new ModDetails(
            "a.b",
            "1.2.3",
            "\"Über\"<\uD83D\uDE00>",
            "d",
            List.of("me"),
            "s",
            List.of(
                new ModDetails.Dependency("c.d", "1.0.0", null),
                new ModDetails.Dependency("c.e", "1.0.0", "2.0.0")),
            List.of("e.f"),
            true,
            List.of(
                new ModDetails.Setting("n", SettingType.INT, "-7", "N"),
                new ModDetails.Setting("on", SettingType.BOOL, "false", null)));
    String resource = "'tag':2159206407,'class':2155890725,'size':992,'sourceSha256':'AB',";

    String json =
        json(
            mod,
            site("n", SettingType.INT, BindingSite.COMPARISON, -1, 640, 988),
            site("on", SettingType.BOOL, BindingSite.PROPERTY, 136, 872, 945));

    assertEquals(
        "{'manifestVersion':3,'id':'a.b','version':'1.2.3','name':'\\'Über\\'<\\uD83D\\uDE00>','description':'d','authors':['me'],'src':'s',"
            + "'dependencies':[{'id':'c.d','minVersion':'1.0.0'},{'id':'c.e','minVersion':'1.0.0','maxVersion':'2.0.0'}],'incompatible':['e.f'],'cheat':true,"
            + "'config':[{'key':'n','type':'int','default':-7,'name':'N'},{'key':'on','type':'bool','default':false}],"
            + "'configBindings':[{'key':'on','profile':'cui-property-v1',"
            + resource
            + "'propertyOffset':872,'poolOffset':136,'offset':945,'type':'bool'},"
            + "{'key':'n','profile':'cui-comparison-v1',"
            + resource
            + "'bindingOffset':640,'offset':988,'type':'int'}]}",
        json.replaceAll("\\s", "").replace('"', '\''));
  }
}
