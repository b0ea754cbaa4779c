//! From the sources to `dist/`.

use std::path::Path;

use anyhow::Result;

use crate::archive;
use crate::site::Site;
use crate::toolchain::Toolchain;
use crate::wasm::{APP, Linked, Profile};

/// Where the site is written.
pub const DIST: &str = "dist";

/// The site in `dist/`, and the app that is in it.
pub struct Dist {
    pub app: Linked,
    site: Site,
    profile: Profile,
}

impl Dist {
    pub fn build(profile: Profile) -> Result<Self> {
        let app = Linked::build(&Toolchain::set_up()?, APP, profile)?;
        let site = Site::assemble(&app)?;
        site.write(Path::new(DIST))?;
        println!("Wrote the site to {DIST}/");
        Ok(Self { app, site, profile })
    }

    /// Weighs a release build and archives it. A quick one is fit for neither.
    pub fn finish(self) -> Result<()> {
        if self.profile == Profile::Release {
            let weight = self.site.weigh();
            println!("{weight}");
            if self.app.is_optimised {
                weight.check_ceiling()?;
            }
            println!("Release archive: {}", archive::write(&self.site)?.display());
        }
        Ok(())
    }
}
