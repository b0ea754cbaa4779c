mod format1;
mod format2;
mod lessons;
